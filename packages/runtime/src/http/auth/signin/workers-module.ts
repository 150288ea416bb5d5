/** Stands for `cloudflare:workers` in the bundle. The library only asks whether a handler extends this; it is given none. */
export class WorkerEntrypoint {}
