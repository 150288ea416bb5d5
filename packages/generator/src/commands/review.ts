import { printable } from "../changes/render.ts";
import { findOverlays } from "../overlay/discover.ts";
import { type LoadedOverlay, loadOverlay, parseOverlay } from "../overlay/load.ts";
import { applyDecision, type Decision } from "../review/decide.ts";
import { type Draft, listDrafts } from "../review/index.ts";
import { oneLine } from "../util/escapes.ts";
import { displayPath, type Problem, Problems, ProblemsError } from "../util/problems.ts";
import { count } from "./attempt.ts";
import { saveOverlay } from "./files.ts";
import type { CheckOptions } from "./generate.ts";
import { analyse, type Inputs, readInputs } from "./plan.ts";

export interface Review {
  /** The overlay's file. */
  overlay: string;
  /** The riskiest first. */
  drafts: Draft[];
}

/** Where a person reads and answers. */
export interface Dialogue {
  say(text: string): void;
  /** Gives `undefined` once the input has ended. */
  ask(prompt: string): Promise<string | undefined>;
}

type Answer = Decision | "later" | "quit";

/** By the letter that stands for each. A routine call runs unasked, so that label must be typed in full. */
const LABEL_ANSWERS: Record<string, Answer> = {
  k: "keep",
  r: "read",
  routine: "routine",
  w: "write",
  d: "destructive",
  c: "credential",
  s: "skip",
  l: "later",
  q: "quit",
};
const SECRET_ANSWERS: Record<string, Answer> = { k: "keep", h: "harmless", l: "later", q: "quit" };

async function readValidInputs(file: string, onProgress?: CheckOptions["onProgress"]): Promise<Inputs> {
  const problems = new Problems();
  const loaded = await loadOverlay(file, problems);
  problems.throwIfAny();
  return readInputs(loaded, problems, onProgress);
}

/** Lists each overlay's unreviewed drafts, and writes nothing. Throws `ProblemsError` if an overlay cannot be read. */
export async function review({ overlays, onProgress }: Omit<CheckOptions, "requireReview"> = {}): Promise<Review[]> {
  const reviews: Review[] = [];
  for (const overlay of findOverlays(overlays)) {
    const inputs = await readValidInputs(overlay, onProgress);
    reviews.push({ overlay, drafts: listDrafts(inputs, inputs.document) });
  }
  return reviews;
}

function describeDraft({ subject, route, summary, guess, reason }: Draft): string {
  const lines = [route && route !== subject ? `${subject} (${route})` : subject];
  if (summary) lines.push(`  ${summary}`);
  lines.push(`  Guessed ${guess}: ${reason}`);
  return lines.map((line) => line.replace(/\S.*/s, oneLine)).join("\n");
}

export function renderReview({ overlay, drafts }: Review): string {
  const file = displayPath(overlay);
  if (drafts.length === 0) return `${file}: nothing to review.`;
  const entries = drafts.map((draft) => `${file}:${draft.line}: ${describeDraft(draft)}`);
  const advice =
    "Run `opmint review` on a terminal, or correct each entry and remove its `review` key, its line under `reviewSecrets` or its draft comment.";
  return printable([...entries, `${count(drafts.length, "draft")} to review. ${advice}`].join("\n"));
}

async function askAbout(draft: Draft, dialogue: Dialogue): Promise<Answer> {
  const answers = Object.entries(draft.guess === "secret" ? SECRET_ANSWERS : LABEL_ANSWERS);
  const choices = answers.map(([short, answer]) => (short === answer ? answer : `[${short}]${answer.slice(1)}`));
  for (;;) {
    const typed = (await dialogue.ask(`  ${choices.join(" ")}: `))?.trim().toLowerCase();
    if (typed === undefined) return "quit";
    const chosen = answers.find((spellings) => spellings.includes(typed));
    if (chosen) return chosen[1];
    dialogue.say("  Type one of these words, or its letter.");
  }
}

/** What `gen` would refuse in the edited overlay and not in the present one. */
function findNewProblems(inputs: Inputs, present: LoadedOverlay, edited: string): Problem[] {
  const listProblems = (text: string): Problem[] => {
    const problems = new Problems();
    analyse({ ...inputs, ...parseOverlay(text, present.file, problems) }, problems);
    return problems.list();
  };
  const found = listProblems(edited);
  if (found.length === 0) return [];
  const known = new Set(listProblems(present.text).map(({ message }) => message));
  return found.filter(({ message }) => !known.has(message));
}

/** The file is read anew for each decision, since the person may have it open in an editor too. */
async function saveDecision(inputs: Inputs, draft: Draft, decision: Decision): Promise<void> {
  const problems = new Problems();
  const present = await loadOverlay(inputs.file, problems);
  problems.throwIfAny();
  const isUnchanged = listDrafts(present, inputs.document).some(
    ({ at, guess }) => guess === draft.guess && at.join() === draft.at.join(),
  );
  if (!isUnchanged) throw new ProblemsError([{ file: present.file, message: "this entry was edited meanwhile" }]);

  const edited = applyDecision(present, draft, decision);
  const caused = decision === "keep" ? [] : findNewProblems(inputs, present, edited);
  if (caused.length > 0) throw new ProblemsError(caused);
  saveOverlay(present.file, edited);
}

/** Steps through one overlay's drafts, and saves each decision at once. Gives false if the person quit. */
async function stepThroughOverlay(file: string, dialogue: Dialogue): Promise<boolean> {
  const inputs = await readValidInputs(file);
  const drafts = listDrafts(inputs, inputs.document);
  const decisions: Decision[] = [];
  let answer: Answer | undefined;
  for (const [index, draft] of drafts.entries()) {
    dialogue.say(printable(`\n[${index + 1}/${drafts.length}] ${describeDraft(draft)}`));
    answer = await askAbout(draft, dialogue);
    if (answer === "quit") break;
    if (answer === "later") continue;
    try {
      await saveDecision(inputs, draft, answer);
      decisions.push(answer);
    } catch (error) {
      if (!(error instanceof ProblemsError)) throw error;
      dialogue.say(printable(`Not saved, so it is left for later:\n${error.message}`));
    }
  }

  let outcome = `${decisions.length} decided, ${drafts.length - decisions.length} left.`;
  if (decisions.some((decision) => decision !== "keep")) outcome += " Run `opmint gen` and `opmint build`.";
  dialogue.say(`${displayPath(file)}: ${drafts.length > 0 ? outcome : "nothing to review."}`);
  return answer !== "quit";
}

export async function stepThrough(overlays: readonly string[], dialogue: Dialogue): Promise<void> {
  for (const file of findOverlays(overlays)) {
    const goesOn = await stepThroughOverlay(file, dialogue);
    if (!goesOn) return;
  }
}
