import { useState } from "preact/hooks";
import { FreshButton } from "../../components/Button";
import { Die } from "../../components/Die";
import { Sheet } from "../../components/Sheet";
import { navigate } from "../../router";
import { nightPath, send, useMe, useNight, useOnline, useView } from "../../sync/night";
import type { TableView } from "../../wire";

/** The one thing to press once a table is not playing. */
export function NextStep({ table }: { table: TableView }) {
  const night = useNight();
  const me = useMe();
  const [rolling, setRolling] = useState<number | null>(null);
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
  const start = (round: number, target?: number) => send({ type: "start_round", round, target });
  return (
    <>
      <FreshButton
        kind="primary"
        meaning={next.number}
        onClick={() => (next.target ? start(next.number) : setRolling(next.number))}
      >
        {next.round_in_set === 1 && next.set > 1
          ? `Start set ${next.set}`
          : `Start round ${night.sets > 1 ? next.round_in_set : next.number}`}
      </FreshButton>
      {rolling !== null && (
        <RolledFace
          title="Roll one die. What came up?"
          onFace={(face) => start(rolling, face)}
          onClose={() => setRolling(null)}
        />
      )}
    </>
  );
}

interface FaceProps {
  title: string;
  onFace(face: number): void;
  onClose(): void;
}

export function RolledFace({ title, onFace, onClose }: FaceProps) {
  const pick = (face: number) => {
    onClose();
    onFace(face);
  };
  return (
    <Sheet title={title} closeLabel="Cancel" onClose={onClose}>
      <div class="pad-faces">
        {[1, 2, 3, 4, 5, 6].map((face) => (
          <FreshButton key={face} kind="quiet" onClick={() => pick(face)}>
            <Die face={face} size="4.6rem" />
          </FreshButton>
        ))}
      </div>
    </Sheet>
  );
}
