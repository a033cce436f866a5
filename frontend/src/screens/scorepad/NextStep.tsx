import { FreshButton } from "../../components/Button";
import { navigate } from "../../router";
import { nightPath, useMe, useNight, useOnline, useView } from "../../sync/night";
import type { TableView } from "../../wire";
import { startWords } from "../../words";
import { StartRound } from "../host/StartRound";

/** The one thing to press once a table is not playing. */
export function NextStep({ table }: { table: TableView }) {
  const night = useNight();
  const me = useMe();
  const stillOut = useView(me.role === "host" && !me.keeps_score ? "host" : null)?.still_out ?? [];
  const online = useOnline();
  const next = night.next_round;
  const other = stillOut.find((out) => out.table !== table.table);
  const go = (screen: string, words: string) => (
    <FreshButton key={screen} kind="primary" onClick={() => navigate(nightPath(screen))}>
      {words}
    </FreshButton>
  );

  if (night.phase === "over") return go("/results", "See the results");
  if (other) return go(`/table/${other.table}`, `On to ${other.name}`);
  if (!next || !me.can_start || !night.next_round_ready) {
    const words = night.next_round_ready ? "Waiting for the bell" : "Waiting for the other tables";
    return <p class="pad-waiting muted">{online ? words : "Saved on this phone"}</p>;
  }

  return (
    <StartRound round={next.number} kind="primary">
      {startWords(next, night)}
    </StartRound>
  );
}
