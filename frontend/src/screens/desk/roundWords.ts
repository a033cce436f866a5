import type { NightView } from "../../wire";

/** Any round up to the next one, as the room knows it: "set 2, round 1" rather than "round 7". */
export function roundWords(round: number, night: NightView): string {
  if (round === 0) return "the practice round";
  const latest = night.next_round ?? night.round;
  if (!latest || latest.set < 2) return `round ${round}`;
  const perSet = (latest.number - latest.round_in_set) / (latest.set - 1);
  return `set ${Math.ceil(round / perSet)}, round ${((round - 1) % perSet) + 1}`;
}
