export const CARD_URI = "ui://opmint/approval-card";
export const CARD_TYPE = "text/html;profile=mcp-app";
/** The tool through which the card answers. */
export const CARD_TOOL = "opmint_answer_card";
/** In a result's `_meta`, which a host gives to the card and not to the model. */
export const CARD_KEY = "opmint/card";
