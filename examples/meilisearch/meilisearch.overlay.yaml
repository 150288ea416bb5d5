# yaml-language-server: $schema=./node_modules/opmint/overlay.schema.json
version: 1
name: meilisearch
spec: meilisearch.openapi.json
output: .

# With specServers, calls go to the document's own server unless the URL variable is set.
settings:
  specServers: true

# One for each security scheme, in order of preference. `env` renames the variables named here.
credentials:
  # MEILISEARCH_BEARER, sent in the header as Authorization
  Bearer:
    scheme: Bearer

# Groups of tools that a user can switch on.
toolsets:
  async_task_management: Operations on async task management.
  backups: Operations on backups.
  chats: Operations on chats.
  documents: Operations on documents.
  experimental_features: Operations on experimental features.
  export: Operations on export.
  facet_search: Operations on facet search.
  health: Operations on health.
  indexes: Operations on indexes.
  keys: Operations on keys.
  logs: Operations on logs.
  multi_search: Operations on multi search.
  search: Operations on search.
  search_rules: Operations on search rules.
  settings: Operations on settings.
  similar_documents: Operations on similar documents.
  stats: Operations on stats.
  template: Operations on template.
  version: Operations on version.
  webhooks: Operations on webhooks.

# These guessed fields are redacted everywhere; move a harmless one to notSecrets.
secrets:
  - ChatCompletionTokenLogprob.token
  - ChatWorkspaceSettings.apiKey
  - EmbeddingSettings.apiKey
  - Export.apiKey
  - KeyView.key
  - PaginationView_KeyView.results.key
  - Remote.searchApiKey
  - Remote.writeApiKey
  - SettingEmbeddingSettings.inner.apiKey
  - SubEmbeddingSettings.apiKey
  - TopLogprobs.token
  - delete_api_key.key
  - get_api_key.key
  - patch_api_key.key
notSecrets: []

# Every operation is listed, or `gen` stops. To leave one out, replace its entry by `skip: <why>`.
# Each danger is a guess: read, routine, write, destructive or credential. `review` says why one is doubtful.
operations:
  get_batches:
    name: get_batches
    toolset: async_task_management
    danger: read
  get_batches_stream:
    name: get_batches_stream
    toolset: async_task_management
    danger: read
  get_batch:
    name: get_batch
    toolset: async_task_management
    danger: read
  list_workspaces:
    name: list_workspaces
    toolset: chats
    danger: read
  get_chat:
    name: get_chat
    toolset: chats
    danger: read
  delete_chat:
    name: delete_chat
    toolset: chats
    danger: destructive
    action: Delete the chat workspace
    target:
      from: get_chat
      name: [name, title]
  chat:
    name: chat
    toolset: chats
    danger: write
  get_settings:
    name: get_settings
    toolset: chats
    danger: read
  patch_settings:
    name: patch_settings
    toolset: chats
    danger: write
    target:
      from: get_settings
      name: [name, title]
  reset_settings:
    name: reset_settings
    toolset: chats
    danger: destructive
    target:
      from: get_settings
      name: [name, title]
  create_dump:
    name: create_dump
    toolset: backups
    danger: write
  list_rules:
    name: list_rules
    toolset: search_rules
    danger: read
    paging:
      by: offset
      arg: offset
      size: limit
      total: total
  clear_rules:
    name: clear_rules
    toolset: search_rules
    danger: destructive
  get_rule:
    name: get_rule
    toolset: search_rules
    danger: read
  update_or_create_rule:
    name: update_or_create_rule
    toolset: search_rules
    danger: write
    target:
      from: get_rule
  delete_rule:
    name: delete_rule
    toolset: search_rules
    danger: destructive
    action: Delete the search rule
    target:
      from: get_rule
  get_features:
    name: get_features
    toolset: experimental_features
    danger: read
  patch_features:
    name: patch_features
    toolset: experimental_features
    danger: write
    target:
      from: get_features
  export:
    name: export
    toolset: export
    danger: destructive
  get_health:
    name: get_health
    toolset: health
    danger: read
  list_indexes:
    name: list_indexes
    toolset: indexes
    danger: read
    paging:
      by: offset
      arg: offset
      size: limit
      total: total
  create_index:
    name: create_index
    toolset: indexes
    danger: write
  get_index:
    name: get_index
    toolset: indexes
    danger: read
  update_index:
    name: update_index
    toolset: indexes
    danger: write
    action: Update the index
    target:
      from: get_index
  delete_index:
    name: delete_index
    toolset: indexes
    danger: destructive
    action: Delete the index
    target:
      from: get_index
  compact:
    name: compact
    toolset: indexes
    danger: write
  get_documents:
    name: get_documents
    toolset: documents
    danger: read
    paging:
      by: offset
      arg: offset
      size: limit
      total: total
  replace_documents:
    name: replace_documents
    toolset: documents
    danger: destructive
    target:
      from: get_index
      creates: true
  update_documents:
    name: update_documents
    toolset: documents
    danger: write
    target:
      from: get_documents
      creates: true
  clear_all_documents:
    name: clear_all_documents
    toolset: documents
    danger: destructive
    target:
      from: get_documents
  delete_documents_by_filter:
    name: delete_documents_by_filter
    toolset: documents
    danger: destructive
  delete_documents_batch:
    name: delete_documents_batch
    toolset: documents
    danger: destructive
  edit_documents_by_function:
    name: edit_documents_by_function
    toolset: documents
    danger: destructive
  documents_by_query_post:
    name: documents_by_query_post
    toolset: documents
    danger: read
    paging:
      by: offset
      arg: offset
      size: limit
      total: total
  get_document:
    name: get_document
    toolset: documents
    danger: read
  delete_document:
    name: delete_document
    toolset: documents
    danger: destructive
    action: Delete the document
    target:
      from: get_document
      name: [name, title]
  search:
    name: search
    toolset: facet_search
    danger: read
  post_index_fields:
    name: post_index_fields
    toolset: indexes
    danger: read
    paging:
      by: offset
      arg: offset
      size: limit
      total: total
  search_with_url_query:
    name: search_with_url_query
    toolset: search
    danger: read
    paging:
      by: offset
      arg: offset
      size: limit
  search_with_post:
    name: search_with_post
    toolset: search
    danger: read
    paging:
      by: offset
      arg: offset
      size: limit
  get_all:
    name: get_all
    toolset: settings
    danger: read
  update_all:
    name: update_all
    toolset: settings
    danger: write
    target:
      from: get_all
  delete_all:
    name: delete_all
    toolset: settings
    danger: destructive
    target:
      from: get_all
  getchat:
    name: getchat
    toolset: settings
    danger: read
  patchchat:
    name: patchchat
    toolset: settings
    danger: write
    target:
      from: getchat
  deletechat:
    name: deletechat
    toolset: settings
    danger: destructive
    target:
      from: getchat
  getdictionary:
    name: getdictionary
    toolset: settings
    danger: read
  putdictionary:
    name: putdictionary
    toolset: settings
    danger: write
  deletedictionary:
    name: deletedictionary
    toolset: settings
    danger: destructive
  getdisplayedAttributes:
    name: getdisplayed_attributes
    toolset: settings
    danger: read
  putdisplayedAttributes:
    name: putdisplayed_attributes
    toolset: settings
    danger: write
  deletedisplayedAttributes:
    name: deletedisplayed_attributes
    toolset: settings
    danger: destructive
  getdistinctAttribute:
    name: getdistinct_attribute
    toolset: settings
    danger: read
  putdistinctAttribute:
    name: putdistinct_attribute
    toolset: settings
    danger: write
    target:
      from: getdistinctAttribute
      name: [name, title]
  deletedistinctAttribute:
    name: deletedistinct_attribute
    toolset: settings
    danger: destructive
    target:
      from: getdistinctAttribute
      name: [name, title]
  getembedders:
    name: getembedders
    toolset: settings
    danger: read
  patchembedders:
    name: patchembedders
    toolset: settings
    danger: write
    target:
      from: getembedders
      name: [name, title]
  deleteembedders:
    name: deleteembedders
    toolset: settings
    danger: destructive
    target:
      from: getembedders
      name: [name, title]
  getfacetSearch:
    name: getfacet_search
    toolset: settings
    danger: read
  putfacetSearch:
    name: putfacet_search
    toolset: settings
    danger: write
    target:
      from: getfacetSearch
      name: [name, title]
  deletefacetSearch:
    name: deletefacet_search
    toolset: settings
    danger: destructive
    target:
      from: getfacetSearch
      name: [name, title]
  getfaceting:
    name: getfaceting
    toolset: settings
    danger: read
  patchfaceting:
    name: patchfaceting
    toolset: settings
    danger: write
    target:
      from: getfaceting
  deletefaceting:
    name: deletefaceting
    toolset: settings
    danger: destructive
    target:
      from: getfaceting
  getfilterableAttributes:
    name: getfilterable_attributes
    toolset: settings
    danger: read
  putfilterableAttributes:
    name: putfilterable_attributes
    toolset: settings
    danger: write
  deletefilterableAttributes:
    name: deletefilterable_attributes
    toolset: settings
    danger: destructive
  getforeignKeys:
    name: getforeign_keys
    toolset: settings
    danger: read
  putforeignKeys:
    name: putforeign_keys
    toolset: settings
    danger: write
  deleteforeignKeys:
    name: deleteforeign_keys
    toolset: settings
    danger: destructive
  getlocalizedAttributes:
    name: getlocalized_attributes
    toolset: settings
    danger: read
  putlocalizedAttributes:
    name: putlocalized_attributes
    toolset: settings
    danger: write
  deletelocalizedAttributes:
    name: deletelocalized_attributes
    toolset: settings
    danger: destructive
  getnonSeparatorTokens:
    name: getnon_separator_tokens
    toolset: settings
    danger: read
  putnonSeparatorTokens:
    name: putnon_separator_tokens
    toolset: settings
    danger: write
  deletenonSeparatorTokens:
    name: deletenon_separator_tokens
    toolset: settings
    danger: destructive
  getpagination:
    name: getpagination
    toolset: settings
    danger: read
  patchpagination:
    name: patchpagination
    toolset: settings
    danger: write
    target:
      from: getpagination
  deletepagination:
    name: deletepagination
    toolset: settings
    danger: destructive
    target:
      from: getpagination
  getprefixSearch:
    name: getprefix_search
    toolset: settings
    danger: read
  putprefixSearch:
    name: putprefix_search
    toolset: settings
    danger: write
    target:
      from: getprefixSearch
      name: [name, title]
  deleteprefixSearch:
    name: deleteprefix_search
    toolset: settings
    danger: destructive
    target:
      from: getprefixSearch
      name: [name, title]
  getproximityPrecision:
    name: getproximity_precision
    toolset: settings
    danger: read
  putproximityPrecision:
    name: putproximity_precision
    toolset: settings
    danger: write
    target:
      from: getproximityPrecision
      name: [name, title]
  deleteproximityPrecision:
    name: deleteproximity_precision
    toolset: settings
    danger: destructive
    target:
      from: getproximityPrecision
      name: [name, title]
  getrankingRules:
    name: getranking_rules
    toolset: settings
    danger: read
  putrankingRules:
    name: putranking_rules
    toolset: settings
    danger: write
  deleterankingRules:
    name: deleteranking_rules
    toolset: settings
    danger: destructive
  getsearchCutoffMs:
    name: getsearch_cutoff_ms
    toolset: settings
    danger: read
  putsearchCutoffMs:
    name: putsearch_cutoff_ms
    toolset: settings
    danger: write
    target:
      from: getsearchCutoffMs
      name: [name, title]
  deletesearchCutoffMs:
    name: deletesearch_cutoff_ms
    toolset: settings
    danger: destructive
    target:
      from: getsearchCutoffMs
      name: [name, title]
  getsearchableAttributes:
    name: getsearchable_attributes
    toolset: settings
    danger: read
  putsearchableAttributes:
    name: putsearchable_attributes
    toolset: settings
    danger: write
  deletesearchableAttributes:
    name: deletesearchable_attributes
    toolset: settings
    danger: destructive
  getseparatorTokens:
    name: getseparator_tokens
    toolset: settings
    danger: read
  putseparatorTokens:
    name: putseparator_tokens
    toolset: settings
    danger: write
  deleteseparatorTokens:
    name: deleteseparator_tokens
    toolset: settings
    danger: destructive
  getsortableAttributes:
    name: getsortable_attributes
    toolset: settings
    danger: read
  putsortableAttributes:
    name: putsortable_attributes
    toolset: settings
    danger: write
  deletesortableAttributes:
    name: deletesortable_attributes
    toolset: settings
    danger: destructive
  getstopWords:
    name: getstop_words
    toolset: settings
    danger: read
  putstopWords:
    name: putstop_words
    toolset: settings
    danger: write
  deletestopWords:
    name: deletestop_words
    toolset: settings
    danger: destructive
  getsynonyms:
    name: getsynonyms
    toolset: settings
    danger: read
  putsynonyms:
    name: putsynonyms
    toolset: settings
    danger: write
    target:
      from: getsynonyms
      name: [name, title]
  deletesynonyms:
    name: deletesynonyms
    toolset: settings
    danger: destructive
    target:
      from: getsynonyms
      name: [name, title]
  gettypoTolerance:
    name: gettypo_tolerance
    toolset: settings
    danger: read
  patchtypoTolerance:
    name: patchtypo_tolerance
    toolset: settings
    danger: write
    target:
      from: gettypoTolerance
  deletetypoTolerance:
    name: deletetypo_tolerance
    toolset: settings
    danger: destructive
    target:
      from: gettypoTolerance
  similar_get:
    name: similar_get
    toolset: similar_documents
    danger: read
    paging:
      by: offset
      arg: offset
      size: limit
  similar_post:
    name: similar_post
    toolset: similar_documents
    danger: read
    paging:
      by: offset
      arg: offset
      size: limit
  get_index_stats:
    name: get_index_stats
    toolset: indexes
    danger: read
  list_api_keys:
    name: list_api_keys
    toolset: keys
    danger: read
    paging:
      by: offset
      arg: offset
      size: limit
      total: total
  create_api_key:
    name: create_api_key
    toolset: keys
    danger: credential
    reveal: [key]
  get_api_key:
    name: get_api_key
    toolset: keys
    danger: read
  patch_api_key:
    name: patch_api_key
    toolset: keys
    danger: credential
    action: Update the API key
    target:
      from: get_api_key
      name: [name]
  delete_api_key:
    name: delete_api_key
    toolset: keys
    danger: destructive
    action: Delete the API key
    target:
      from: get_api_key
      name: [name]
  update_stderr_target:
    name: update_stderr_target
    toolset: logs
    danger: write
  get_logs:
    name: get_logs
    toolset: logs
    danger: read
  cancel_logs:
    name: cancel_logs
    toolset: logs
    danger: destructive
  get_metrics:
    name: get_metrics
    toolset: stats
    danger: read
  multi_search_with_post:
    name: multi_search_with_post
    toolset: multi_search
    danger: read
  get_network:
    name: get_network
    toolset: experimental_features
    danger: read
  patch_network:
    name: patch_network
    toolset: experimental_features
    danger: destructive
    target:
      from: get_network
  post_network_change:
    name: post_network_change
    toolset: experimental_features
    danger: write
  render_post:
    name: render_post
    toolset: template
    danger: read
  create_snapshot:
    name: create_snapshot
    toolset: backups
    danger: write
  get_stats:
    name: get_stats
    toolset: stats
    danger: read
  swap_indexes:
    name: swap_indexes
    toolset: indexes
    danger: write
  get_tasks:
    name: get_tasks
    toolset: async_task_management
    danger: read
  delete_tasks:
    name: delete_tasks
    toolset: async_task_management
    danger: destructive
    target:
      from: get_tasks
  cancel_tasks:
    name: cancel_tasks
    toolset: async_task_management
    danger: destructive
  compact_task_queue:
    name: compact_task_queue
    toolset: async_task_management
    danger: write
  get_tasks_stream:
    name: get_tasks_stream
    toolset: async_task_management
    danger: read
  get_task:
    name: get_task
    toolset: async_task_management
    danger: read
  get_task_documents_file:
    name: get_task_documents_file
    toolset: async_task_management
    danger: read
  get_version:
    name: get_version
    toolset: version
    danger: read
  get_webhooks:
    name: get_webhooks
    toolset: webhooks
    danger: read
  post_webhook:
    name: post_webhook
    toolset: webhooks
    danger: write
  get_webhook:
    name: get_webhook
    toolset: webhooks
    danger: read
  patch_webhook:
    name: patch_webhook
    toolset: webhooks
    danger: write
    action: Update the webhook
    target:
      from: get_webhook
  delete_webhook:
    name: delete_webhook
    toolset: webhooks
    danger: destructive
    action: Delete the webhook
    target:
      from: get_webhook
