// Generated from the document. Do not edit.
import type { FileInput } from "opmint/runtime";

export interface paths {
  "/": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["publish"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/file/{id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["download"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/v1/config": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["config"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/{topics}/json": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["poll"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/{topic}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put: operations["upload"];
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/{topic}/{sequence_id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    delete: operations["remove"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/{topic}/{sequence_id}/clear": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put: operations["clear"];
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
}
export type webhooks = Record<string, never>;
export interface components {
  schemas: {
    Action:
      | components["schemas"]["ViewAction"]
      | components["schemas"]["BroadcastAction"]
      | components["schemas"]["HttpAction"]
      | components["schemas"]["CopyAction"];
    BroadcastAction: {
      action: "broadcast";
      clear?: boolean;
      extras?: {
        [key: string]: string;
      };
      intent?: string;
      label: string;
    };
    CopyAction: {
      action: "copy";
      clear?: boolean;
      label: string;
      value: string;
    };
    HttpAction: {
      action: "http";
      body?: string;
      clear?: boolean;
      headers?: {
        [key: string]: string;
      };
      label: string;
      method?: string;
      url: string;
    };
    Message: {
      actions?: components["schemas"]["Action"][];
      attachment?: {
        expires?: number;
        name: string;
        size?: number;
        type?: string;
        url: string;
      };
      click?: string;
      content_type?: string;
      encoding?: string;
      event: "keepalive" | "message" | "message_clear" | "message_delete" | "open" | "poll_request";
      expires?: number;
      icon?: string;
      id: string;
      message?: string;
      priority?: components["schemas"]["Priority"];
      sequence_id?: string;
      tags?: string[];
      time: number;
      title?: string;
      topic: string;
    };
    Priority: number;
    ViewAction: {
      action: "view";
      clear?: boolean;
      label: string;
      url: string;
    };
    ActionInput:
      | components["schemas"]["ViewActionInput"]
      | components["schemas"]["BroadcastActionInput"]
      | components["schemas"]["HttpActionInput"]
      | components["schemas"]["CopyActionInput"];
    BroadcastActionInput: {
      action: "broadcast";
      clear?: boolean;
      extras?: {
        [key: string]: string;
      };
      intent?: string;
      label: string;
    };
    CopyActionInput: {
      action: "copy";
      clear?: boolean;
      label: string;
      value: string;
    };
    HttpActionInput: {
      action: "http";
      body?: string;
      clear?: boolean;
      headers?: {
        [key: string]: string;
      };
      label: string;
      method?: string;
      url: string;
    };
    MessageIdInput: string;
    PriorityInput: number;
    SequenceIdInput: string;
    TopicInput: string;
    ViewActionInput: {
      action: "view";
      clear?: boolean;
      label: string;
      url: string;
    };
    WebUrlInput: string;
  };
  responses: never;
  parameters: never;
  requestBodies: never;
  headers: never;
  pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
  publish: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        "application/json": {
          actions?: components["schemas"]["ActionInput"][];
          attach?: components["schemas"]["WebUrlInput"];
          cache?: "no";
          call?: string;
          click?: string;
          delay?: string;
          email?: string;
          filename?: string;
          firebase?: "no";
          icon?: components["schemas"]["WebUrlInput"];
          markdown?: boolean;
          message?: string;
          priority?: components["schemas"]["PriorityInput"];
          sequence_id?: components["schemas"]["SequenceIdInput"];
          tags?: string[];
          title?: string;
          topic: components["schemas"]["TopicInput"];
        };
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          "application/json": components["schemas"]["Message"];
        };
      };
    };
  };
  download: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: components["schemas"]["MessageIdInput"];
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          "*/*": string;
        };
      };
    };
  };
  config: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          "application/json": {
            [key: string]: unknown;
          };
        };
      };
    };
  };
  poll: {
    parameters: {
      query?: {
        id?: string;
        message?: string;
        poll?: "1";
        priority?: components["schemas"]["PriorityInput"][];
        scheduled?: "1";
        since?: string;
        tags?: string[];
        title?: string;
      };
      header?: never;
      path: {
        topics: components["schemas"]["TopicInput"][];
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          "application/x-ndjson": components["schemas"]["Message"];
        };
      };
    };
  };
  upload: {
    parameters: {
      query: {
        actions?: components["schemas"]["ActionInput"][];
        cache?: "no";
        call?: string;
        click?: string;
        delay?: string;
        email?: string;
        filename: string;
        firebase?: "no";
        icon?: components["schemas"]["WebUrlInput"];
        markdown?: boolean;
        message?: string;
        priority?: components["schemas"]["PriorityInput"];
        "sequence-id"?: components["schemas"]["SequenceIdInput"];
        tags?: string[];
        title?: string;
      };
      header?: never;
      path: {
        topic: components["schemas"]["TopicInput"];
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        "application/octet-stream": FileInput;
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          "application/json": components["schemas"]["Message"];
        };
      };
    };
  };
  remove: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        topic: components["schemas"]["TopicInput"];
        sequence_id: components["schemas"]["SequenceIdInput"];
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          "application/json": components["schemas"]["Message"];
        };
      };
    };
  };
  clear: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        topic: components["schemas"]["TopicInput"];
        sequence_id: components["schemas"]["SequenceIdInput"];
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          "application/json": components["schemas"]["Message"];
        };
      };
    };
  };
}
