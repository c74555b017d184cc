// A phone that joins changes nothing at the table, so the open Invite dialog asks again now and then.

import { redrawDialog } from "./stakeout.js";

setInterval(() => document.querySelector("dialog[open] .invite") && redrawDialog(), 2000);
