import { useState } from "preact/hooks";
import { type ButtonProps, FreshButton } from "../../components/Button";
import { RolledFace } from "../../components/RolledFace";
import { send, useNight } from "../../sync/night";

/** Starts a round, first asking for the face where the head table rolls it with a real die. */
export function StartRound({ round, ...look }: ButtonProps & { round: number }) {
  const night = useNight();
  const [asking, setAsking] = useState<number | null>(null);
  const rolled = night.next_round?.target === null && night.settings.dice !== "screen";
  return (
    <>
      <FreshButton
        meaning={round}
        onClick={() => (rolled ? setAsking(round) : send({ type: "start_round", round }))}
        {...look}
      />
      {asking === round && (
        <RolledFace
          title="Roll one die. What came up?"
          onFace={(target) => send({ type: "start_round", round, target })}
          onClose={() => setAsking(null)}
        />
      )}
    </>
  );
}
