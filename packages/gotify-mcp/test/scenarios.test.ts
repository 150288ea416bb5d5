// One file, so that one Gotify and one copy of the SDKs serve them all.
import "./scenarios/accounts.ts";
import "./scenarios/aliases.ts";
import "./scenarios/applications.ts";
import "./scenarios/credentials.ts";
import "./scenarios/doctor.ts";
import "./scenarios/gate.ts";
import "./scenarios/hosted.ts";
import "./scenarios/messages.ts";
import "./scenarios/plugins.ts";
import "./scenarios/questions.ts";
import "./scenarios/readme.ts";
import "./scenarios/search.ts";
import "./scenarios/tidy.ts";
import "./scenarios/wait.ts";
