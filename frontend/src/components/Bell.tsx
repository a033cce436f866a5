import "./Bell.css";
import type { NightView } from "../wire";
import { roundName } from "../words";
import { announce } from "./Announcer";
import { useBriefly, useChange } from "./changes";
import { Icon } from "./Icon";
import { playBell, vibrate } from "./sound";
import { toast } from "./Toast";

/** Rings as a round starts and ends: a sound, a vibration and a glow round the screen that takes no taps. */
export function Bell({ night }: { night: NightView }) {
  const [signal, setSignal] = useBriefly<{ words: string }>(3_000);
  const { round } = night;
  const ring = (strikes: number, words: string) => {
    playBell(strikes);
    vibrate(Array(2 * strikes - 1).fill(180));
    setSignal({ words });
  };
  useChange(round?.number, () => {
    if (!round || round.bell || night.phase !== "playing") return;
    ring(1, "Roll!");
    announce(`${roundName(round, night)} has started.${round.target ? ` Roll for ${round.target}s.` : ""}`);
  });
  useChange(round?.bell?.order, () => {
    if (!round?.bell) return;
    ring(4, "The bell!");
    announce("The bell has rung.");
  });
  useChange(round?.bells_taken_back ?? 0, (before) => {
    if (!round || round.bells_taken_back < before || round.bell) return;
    setSignal(null);
    vibrate(180);
    toast("The bell was taken back. Keep playing!");
  });
  if (!signal) return null;
  return (
    <div class="bell-signal" aria-hidden="true">
      <p class="display">
        <Icon name="bell" /> {signal.words}
      </p>
    </div>
  );
}
