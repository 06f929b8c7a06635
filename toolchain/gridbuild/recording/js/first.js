// What a game with `recordings = true` runs first, in place of guard.js alone.

import "./offer.js";
import "../../engine/_host/js/guard.js";
