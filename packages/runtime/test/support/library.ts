import * as z from "zod";
import { tool } from "../../src/contract/define.ts";
import { apiOf, operation } from "./api.ts";

const auth = [["key"]];
const byId = { auth, path: "/books/{id}", arguments: { id: ["path", "id"] } };

/** A small API with a tool for each side of the gate. */
export const library = apiOf(
  [
    operation({ name: "get_book", ...byId }),
    operation({
      name: "add_book",
      method: "POST",
      path: "/books",
      listed: { route: "POST /books" },
      danger: "routine",
      auth,
      arguments: { title: ["body", "title"], lock: ["body", "pin"], owner: ["body", "owner"] },
      body: { format: "json", contentType: "application/json" },
      secrets: [
        ["$", "pin"],
        ["owner", "code"],
      ],
    }),
    operation({ name: "burn_book", method: "DELETE", danger: "destructive", ...byId }),
    tool({
      name: "count",
      danger: "read",
      input: z.object({ word: z.string().max(3).optional() }),
      secretArguments: ["word"],
    })({
      run(_args, context) {
        context.progress(1, 2);
        return "counted";
      },
    }),
  ],
  {
    credentials: {
      key: {
        type: "key",
        env: ["API_KEY"],
        in: "header",
        name: "X-Key",
        probes: [{ method: "GET", path: "/me", status: [200] }],
      },
    },
  },
);
