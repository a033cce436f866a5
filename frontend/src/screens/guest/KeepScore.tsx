import { useState } from "preact/hooks";
import { FreshButton } from "../../components/Button";
import { Confirm } from "../../components/Sheet";
import { send, useMe, useNight, useView } from "../../sync/night";

/** One tap where the table has no scorekeeper; a question first where it has. */
export function KeepScore() {
  const night = useNight();
  const me = useMe();
  const [asking, setAsking] = useState(false);
  const wanted = night.settings.dice === "real" && night.phase !== "over";
  const table = useView(wanted && me.table ? `table:${me.table}` : null);
  if (!table) return null;
  const takeOver = () => send({ type: "keep_score", table: table.table });
  const { keeper } = table;
  return (
    <>
      <FreshButton
        kind={keeper ? "plain" : "primary"}
        big={!keeper}
        meaning={keeper}
        onClick={() => (keeper ? setAsking(true) : takeOver())}
      >
        Keep score
      </FreshButton>
      <p class="centered muted">
        {keeper ? `Keeping score now: ${keeper}` : `Nobody is keeping score at ${table.name} yet.`}
      </p>
      {asking && (
        <Confirm
          title="Take over the score?"
          yes="I'll keep score"
          onYes={takeOver}
          onClose={() => setAsking(false)}
        >
          The score so far comes to this phone, and we'll tell the other one.
        </Confirm>
      )}
    </>
  );
}
