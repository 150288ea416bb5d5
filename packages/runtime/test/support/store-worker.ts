// A Worker that lends its stores to the test: each request calls one method of one of two replicas.
import { sharedStore } from "../../src/host/stores/shared.ts";
import { sqlBackend } from "../../src/host/stores/sql.ts";
import { connectToD1, connectToObjectStorage } from "../../src/host/workers/databases.ts";

export class Replica {
  constructor({ storage }, { STORE }) {
    const database = STORE ? connectToD1(STORE) : connectToObjectStorage(storage);
    const open = () => sharedStore("store", console.log, () => sqlBackend(database, "test"));
    this.stores = [open(), open()];
  }

  async fetch(request) {
    const { replica, method, args } = await request.json();
    return Response.json({ value: await this.stores[replica][method](...args) });
  }
}

export default {
  async fetch(request, { SERVER, STORE }) {
    // Two objects can share D1, but not their own storage.
    const { replica } = await request.clone().json();
    return SERVER.getByName(STORE ? String(replica) : "only").fetch(request);
  },
};
