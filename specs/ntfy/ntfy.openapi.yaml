openapi: 3.1.0
info:
  title: ntfy
  version: 2.37.2
  description: >-
    The part of ntfy's HTTP API that publishes, withdraws and reads messages and their files: as 2.11 and 2.21 were seen
    to behave, and for later releases as their notes say.
servers:
  - url: https://ntfy.sh
security:
  - token: []
  - login: []
  - {}

paths:
  /:
    post:
      operationId: publish
      summary: Publish a message, or update one by its sequence id.
      description: JSON is understood only here. Sent to a topic's own path, it becomes the text of a message.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Publication" }
      responses:
        "200": { $ref: "#/components/responses/Published" }
        default: { $ref: "#/components/responses/Refused" }

  /{topic}:
    put:
      operationId: upload
      summary: Publish a message with a file, which the server keeps for three hours by default.
      description: The other fields are those of a Publication. The server needs a `base-url` and a place for attachments.
      parameters:
        - $ref: "#/components/parameters/Topic"
        - { name: filename, in: query, required: true, schema: { type: string } }
        - { name: sequence-id, in: query, schema: { $ref: "#/components/schemas/SequenceId" } }
        - { name: message, in: query, schema: { type: string } }
        - { name: title, in: query, schema: { type: string } }
        - { name: priority, in: query, schema: { $ref: "#/components/schemas/Priority" } }
        - { name: tags, in: query, explode: false, schema: { type: array, items: { type: string } } }
        - { name: click, in: query, schema: { type: string } }
        - { name: icon, in: query, schema: { $ref: "#/components/schemas/WebUrl" } }
        - { name: markdown, in: query, schema: { type: boolean } }
        - { name: delay, in: query, schema: { type: string } }
        - { name: email, in: query, schema: { type: string } }
        - { name: call, in: query, schema: { type: string } }
        - { name: cache, in: query, schema: { type: string, enum: ["no"] } }
        - { name: firebase, in: query, schema: { type: string, enum: ["no"] } }
        - name: actions
          in: query
          content:
            application/json:
              schema: { type: array, maxItems: 3, items: { $ref: "#/components/schemas/Action" } }
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: { type: string, format: binary }
      responses:
        "200": { $ref: "#/components/responses/Published" }
        default: { $ref: "#/components/responses/Refused" }

  /file/{id}:
    get:
      operationId: download
      summary: Read the file that was uploaded with a message.
      parameters:
        - { name: id, in: path, required: true, schema: { $ref: "#/components/schemas/MessageId" } }
      responses:
        "200":
          description: The file, with the type that its first bytes suggest.
          content:
            "*/*":
              schema: { type: string, format: binary }
        default: { $ref: "#/components/responses/Refused" }

  /v1/config:
    get:
      operationId: config
      summary: Read the web app's settings. A server too old to update a notification answers 404.
      responses:
        "200":
          description: Which features are switched on.
          content:
            application/json:
              schema: { type: object }
        default: { $ref: "#/components/responses/Refused" }

  /{topic}/{sequence_id}/clear:
    put:
      operationId: clear
      summary: Mark a notification as read and dismiss it.
      description: An unknown sequence id is accepted.
      parameters:
        - $ref: "#/components/parameters/Topic"
        - $ref: "#/components/parameters/SequenceId"
      responses:
        "200": { $ref: "#/components/responses/Published" }
        default: { $ref: "#/components/responses/Refused" }

  /{topic}/{sequence_id}:
    delete:
      operationId: remove
      summary: Remove a notification from subscribers' devices.
      description: An unknown sequence id is accepted.
      parameters:
        - $ref: "#/components/parameters/Topic"
        - $ref: "#/components/parameters/SequenceId"
      responses:
        "200": { $ref: "#/components/responses/Published" }
        default: { $ref: "#/components/responses/Refused" }

  /{topics}/json:
    get:
      operationId: poll
      summary: Read cached messages and events, oldest first, with no limit on their number.
      description: >-
        Filters apply to messages alone: clear and delete events pass them all. Before 2.28, with several topics,
        the order within one second changes from poll to poll. From 2.28 a replay holds the newest 10 MB of each topic,
        and counts toward the daily bandwidth.
      parameters:
        - name: topics
          in: path
          required: true
          schema: { type: array, minItems: 1, items: { $ref: "#/components/schemas/Topic" } }
        - name: poll
          in: query
          description: Without it the connection stays open, and begins with an `open` event.
          schema: { type: string, enum: ["1"] }
        - name: since
          in: query
          description: "`all`, `latest` (from 2.12), a duration in h, m and s, Unix seconds, or a message id. An unknown id means `all`."
          schema: { type: string }
        - name: scheduled
          in: query
          description: Adds the messages that are not yet due.
          schema: { type: string, enum: ["1"] }
        - { name: id, in: query, schema: { type: string } }
        - { name: title, in: query, description: The whole title., schema: { type: string } }
        - { name: message, in: query, description: The whole text., schema: { type: string } }
        - name: priority
          in: query
          description: Any of these.
          explode: false
          schema: { type: array, items: { $ref: "#/components/schemas/Priority" } }
        - name: tags
          in: query
          description: All of these.
          explode: false
          schema: { type: array, items: { type: string } }
      responses:
        "200":
          description: One message a line; an empty body for none.
          headers:
            X-Messages-Truncated:
              description: From 2.28, `1` when the replay left older messages out.
              schema: { type: string }
          content:
            application/x-ndjson:
              schema: { $ref: "#/components/schemas/Message" }
        default: { $ref: "#/components/responses/Refused" }

components:
  securitySchemes:
    token: { type: http, scheme: bearer }
    login: { type: http, scheme: basic }

  parameters:
    Topic: { name: topic, in: path, required: true, schema: { $ref: "#/components/schemas/Topic" } }
    SequenceId: { name: sequence_id, in: path, required: true, schema: { $ref: "#/components/schemas/SequenceId" } }

  responses:
    Published:
      description: The message or event as subscribers get it.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Message" }
    Refused:
      description: 401 for bad credentials, 403 for a topic that the user or nobody may use, 429 with no Retry-After.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Problem" }

  schemas:
    Topic: { type: string, pattern: "^[-_A-Za-z0-9]{1,64}$" }
    SequenceId: { type: string, pattern: "^[-_A-Za-z0-9]{1,64}$" }
    MessageId: { type: string, pattern: "^[A-Za-z0-9]{12}$" }
    Priority: { type: integer, minimum: 1, maximum: 5 }
    WebUrl: { type: string, pattern: "^https?://" }

    Publication:
      type: object
      description: >-
        As JSON, at most twice the server's `message-size-limit`: 8,192 bytes by default. `cache` and `firebase` are
        ignored before 2.12, and `sequence_id` before 2.16.
      required: [topic]
      properties:
        topic: { $ref: "#/components/schemas/Topic" }
        sequence_id: { $ref: "#/components/schemas/SequenceId" }
        message:
          { type: string, description: "At most 4,095 bytes of UTF-8 by default. Empty, it becomes `triggered`." }
        title: { type: string, description: "From 2.28, at most 1 KB." }
        priority: { $ref: "#/components/schemas/Priority" }
        tags: { type: array, items: { type: string }, description: "From 2.28, at most 512 bytes together." }
        click: { type: string }
        attach: { $ref: "#/components/schemas/WebUrl" }
        filename: { type: string, description: "The name of `attach`. Without that, the request fails." }
        icon: { $ref: "#/components/schemas/WebUrl" }
        markdown: { type: boolean }
        delay: { type: string }
        email: { type: string }
        call: { type: string }
        cache: { type: string, enum: ["no"] }
        firebase: { type: string, enum: ["no"] }
        actions: { type: array, maxItems: 3, items: { $ref: "#/components/schemas/Action" } }

    Action:
      oneOf:
        - $ref: "#/components/schemas/ViewAction"
        - $ref: "#/components/schemas/BroadcastAction"
        - $ref: "#/components/schemas/HttpAction"
        - $ref: "#/components/schemas/CopyAction"
      discriminator:
        propertyName: action
        mapping:
          view: "#/components/schemas/ViewAction"
          broadcast: "#/components/schemas/BroadcastAction"
          http: "#/components/schemas/HttpAction"
          copy: "#/components/schemas/CopyAction"
    ViewAction:
      type: object
      description: Opens a URL.
      required: [action, label, url]
      additionalProperties: false
      properties:
        action: { type: string, enum: [view] }
        label: { type: string }
        url: { type: string }
        clear: { type: boolean }
    BroadcastAction:
      type: object
      description: Sends an Android intent.
      required: [action, label]
      additionalProperties: false
      properties:
        action: { type: string, enum: [broadcast] }
        label: { type: string }
        intent: { type: string }
        extras: { type: object, additionalProperties: { type: string } }
        clear: { type: boolean }
    HttpAction:
      type: object
      description: Sends a request from the device, POST by default.
      required: [action, label, url]
      additionalProperties: false
      properties:
        action: { type: string, enum: [http] }
        label: { type: string }
        url: { type: string }
        method: { type: string }
        headers: { type: object, additionalProperties: { type: string } }
        body: { type: string }
        clear: { type: boolean }
    CopyAction:
      type: object
      description: Copies a value.
      required: [action, label, value]
      additionalProperties: false
      properties:
        action: { type: string, enum: [copy] }
        label: { type: string }
        value: { type: string }
        clear: { type: boolean }

    Message:
      type: object
      required: [id, time, event, topic]
      properties:
        id: { type: string }
        sequence_id: { type: string, description: Left out where it equals the id. }
        time: { type: integer, description: "Unix seconds; for a delayed message, when it is due." }
        expires: { type: integer, description: When it leaves the cache. }
        event: { type: string, enum: [message, message_clear, message_delete, open, keepalive, poll_request] }
        topic: { type: string }
        title: { type: string }
        message: { type: string }
        priority: { $ref: "#/components/schemas/Priority" }
        tags: { type: array, items: { type: string } }
        click: { type: string }
        icon: { type: string }
        content_type: { type: string }
        encoding: { type: string }
        actions:
          type: array
          description: Each also has an `id`.
          items: { $ref: "#/components/schemas/Action" }
        attachment:
          type: object
          required: [name, url]
          properties:
            name: { type: string }
            url: { type: string }
            type: { type: string }
            size: { type: integer }
            expires: { type: integer }

    Problem:
      type: object
      required: [code, http, error]
      properties:
        code: { type: integer }
        http: { type: integer }
        error: { type: string }
        link: { type: string }
