// An entry imports these first, so that a screen's or a game's own rule wins a tie with them.
import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/card.css";
import "./styles/piles.css";
