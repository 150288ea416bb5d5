// Puts the gate's question to a person: its text, its signed state, and the ways of asking.
export { type Consent, createConsent, elicitsForms, type Round } from "./elicitation.ts";
export { renderQuestion } from "./render.ts";
