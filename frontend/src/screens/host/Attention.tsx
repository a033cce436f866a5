import { useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { send, useNight } from "../../sync/night";
import type { HostView, LateTaps } from "../../wire";
import { LongList } from "../desk/LongList";
import { roundWords } from "../desk/roundWords";
import { ResultSheet } from "./Tables";

/** What only the host can settle. Usually nothing. */
export function Attention({ host: { reseat_round: reseat, late_taps, warnings } }: { host: HostView }) {
  const night = useNight();
  const [correcting, setCorrecting] = useState<LateTaps>();
  return (
    <>
      {reseat !== null && (
        <div class="notice stack">
          <p>That correction changes who moves. If people have already sat down, you can leave them be.</p>
          <Button onClick={() => send({ type: "reseat", round: reseat })}>
            Use the corrected seats for {roundWords(reseat, night)}
          </Button>
        </div>
      )}
      <LongList items={late_taps} step={2}>
        {(shown) =>
          shown.map((late) => (
            <div key={`${late.round}:${late.table}`} class="notice stack">
              <p>
                <b>
                  {late.name}, {roundWords(late.round, night)}:
                </b>{" "}
                these taps came after the result, and were not counted: {late.words.join("; ")}.
              </p>
              <div class="row host-lesser">
                <Button onClick={() => setCorrecting(late)}>Correct the result</Button>
                <Button
                  onClick={() => send({ type: "dismiss_late_taps", round: late.round, table: late.table })}
                >
                  Dismiss
                </Button>
              </div>
            </div>
          ))
        }
      </LongList>
      {warnings.map((warning) => (
        <p key={warning} class="notice">
          {warning}
        </p>
      ))}
      {correcting && (
        <ResultSheet
          round={correcting.round}
          table={correcting.table}
          onClose={() => setCorrecting(undefined)}
        />
      )}
    </>
  );
}
