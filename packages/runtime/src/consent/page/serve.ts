import { readRequestBody } from "@modelcontextprotocol/server";
import type { Runtime } from "../../call/scope.ts";
import { findApprovalToken } from "../../call/secrets/approval-link.ts";
import { Failure } from "../../contract/failure.ts";
import { renderNotice, respondWithPage } from "../view/frame.ts";
import { openPageRecords, type PageRecords } from "./records.ts";

const MAX_FORM_BYTES = 1000;

function showNotice(status: number, title: string, text: string): Promise<Response> {
  return respondWithPage(status, { title, body: renderNotice(title, text) });
}

function showClosed(): Promise<Response> {
  return showNotice(404, "This link is not open", "It was answered already, has expired, or is not complete.");
}

async function showQuestion({ questions }: PageRecords, token: string): Promise<Response> {
  const question = await questions.get(token);
  if (!question) return showClosed();
  const note = '<p class="note">An assistant asks for this. Nothing is sent unless you approve.</p>';
  // Link previews and the browser's history keep the title, so it says nothing of the request.
  return respondWithPage(200, { title: "Approve or decline", body: question.html + note });
}

async function readAnswer(request: Request): Promise<"yes" | "no" | undefined> {
  const body = await readRequestBody(request, MAX_FORM_BYTES).catch(() => undefined);
  if (!body || body.tooLarge) return undefined;
  const given = new URLSearchParams(body.text).getAll("approve").join();
  if (given === "true") return "yes";
  return given === "false" ? "no" : undefined;
}

async function takeAnswer(records: PageRecords, token: string, request: Request): Promise<Response> {
  const answer = await readAnswer(request);
  if (!answer) return showNotice(400, "That is no answer", "Go back, and choose Approve or Decline.");
  const question = await records.questions.take(token);
  if (!question) return showClosed();

  // An answer at the last moment must still be there when the call comes again.
  await records.tokens.put(question.subject, token);
  await records.answers.put(token, answer);
  if (answer === "no") return showNotice(200, "Declined", "The request will not be sent. You can close this page.");
  return showNotice(200, "Approved", "The assistant may now send this request, once. You can close this page.");
}

/** The approval page. Its token is all the authority that a visitor needs, and only a POST changes anything. */
export async function servePage(runtime: Runtime, request: Request): Promise<Response> {
  const token = findApprovalToken(new URL(request.url).pathname);
  if (!token) return showClosed();
  const records = openPageRecords(runtime);
  try {
    if (request.method === "POST") return await takeAnswer(records, token, request);
    if (request.method === "GET" || request.method === "HEAD") return await showQuestion(records, token);
    return new Response(null, { status: 405, headers: { allow: "GET, HEAD, POST" } });
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return showNotice(503, "Try again shortly", "The server cannot reach its store, so it has taken no answer.");
  }
}
