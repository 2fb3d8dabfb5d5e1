import "./new-game.js";
import "./join.js";
import "./game-list.js";
import "./catch-up.js";
import "./own-games.js";
