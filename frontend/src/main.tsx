import "./styles/theme.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./App";
import { unlockSoundOnTap } from "./components/sound";

unlockSoundOnTap();
render(<App />, document.getElementById("app") as HTMLElement);
