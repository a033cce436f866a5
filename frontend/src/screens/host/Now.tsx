import { useState } from "preact/hooks";
import { Button, FreshButton } from "../../components/Button";
import { Countdown, useSecondsUntil } from "../../components/Countdown";
import { Die } from "../../components/Die";
import { Icon } from "../../components/Icon";
import { RolledFace } from "../../components/RolledFace";
import { navigate } from "../../router";
import { nightPath, send, useNight, useView } from "../../sync/night";
import type { HostView, NightView, RoundHeading } from "../../wire";
import { count, roundName, startWords } from "../../words";
import { timeOfDay } from "../setup/Planner";
import { StartRound } from "./StartRound";

const TABLES_NAMED = 6;

const keepNumbersClose = (words: string) => words.replace(/ (?=\d)/g, "\u00a0");

/** Where the night stands, and the one thing to do next. */
export function Now({ host }: { host: HostView }) {
  const night = useNight();
  const { round } = night;
  if (!round) return null;
  const over = night.phase === "over";
  return (
    <section class="host-now stack">
      <div class="host-round">
        {!over && <Die face={round.target} size="3.4rem" label={`Target: ${round.target}`} />}
        <h1>{over ? "That's the night!" : keepNumbersClose(roundName(round, night))}</h1>
        {!over && <Countdown round={round} />}
      </div>
      <NextStep night={night} round={round} host={host} />
      <Lesser night={night} round={round} />
      <p role="status">{standing(night, round, host)}</p>
      {host.projected_finish && (
        <p class="host-finish">On course to finish at {timeOfDay(new Date(host.projected_finish))}</p>
      )}
    </section>
  );
}

interface Props {
  night: NightView;
  round: RoundHeading;
}

function standing(night: NightView, round: RoundHeading, { still_out: out }: HostView): string {
  if (night.paused) return "Paused.";
  if (night.phase === "over") {
    return night.settings.dice === "cards"
      ? "Collect the contenders' cards."
      : "Results can still be corrected.";
  }
  if (round.number === 0 && round.bell) return "That was only practice. Everyone stays put.";
  if (night.phase === "moving") return "Time to move. Start when everyone is seated.";
  const late = round.bell ? out : out.filter((table) => table.round < round.number);
  const named =
    late.length > TABLES_NAMED
      ? count(late.length, "table")
      : keepNumbersClose(late.map(({ name }) => name).join(", "));
  if (round.bell) return `The bell has rung.${named && ` Still out: ${named}.`}`;
  if (named) return `Catching up: ${named}.`;
  if (night.goal === null) return "The clock rings the bell.";
  return night.settings.dice === "cards"
    ? "Ring the bell when a table calls for it."
    : "The bell rings by itself when the score says so.";
}

function NextStep({ night, round, host }: Props & { host: HostView }) {
  const look = { kind: "gold", class: "host-next" } as const;
  const startsIn = useSecondsUntil(night.next_round_at);
  const next = night.next_round;
  if (night.phase === "over") {
    const cards = night.settings.dice === "cards";
    return (
      <FreshButton key="over" {...look} onClick={() => navigate(nightPath(cards ? "/desk" : "/results"))}>
        {cards ? "Enter the cards" : "See who won"}
      </FreshButton>
    );
  }
  if (night.paused) {
    return (
      <FreshButton key="paused" {...look} onClick={() => send({ type: "resume" })}>
        Carry on
      </FreshButton>
    );
  }
  // Nobody needs the results of a practice round.
  if (next && (night.next_round_ready || (round.number === 0 && round.bell))) {
    return (
      <StartRound key="ready" round={next.number} {...look}>
        {startWords(next, night)}
        {startsIn !== null && <span aria-hidden="true"> ({startsIn})</span>}
      </StartRound>
    );
  }
  if (!round.bell) {
    return (
      <FreshButton
        key="bell"
        meaning={round.number}
        {...look}
        onClick={() => send({ type: "ring_bell", round: round.number })}
      >
        <Icon name="bell" /> Ring the bell
      </FreshButton>
    );
  }
  if (next && host.can_start_anyway) {
    return (
      <StartRound key="anyway" round={next.number} kind="teal" class="host-next">
        {startWords(next, night)} anyway
      </StartRound>
    );
  }
  const out = host.still_out.length;
  return <p class="host-next host-waiting display">Waiting for {out ? count(out, "table") : "the tables"}</p>;
}

function Lesser({ night, round }: Props) {
  const [correcting, setCorrecting] = useState(false);
  const realDice = night.settings.dice !== "screen";
  const rolled = useView("rules")?.options.targets === "rolled";
  const over = night.phase === "over";
  return (
    <div class="row host-lesser">
      {!over && !night.paused && <FreshButton onClick={() => send({ type: "pause" })}>Pause</FreshButton>}
      {round.bell && realDice && (
        <FreshButton onClick={() => send({ type: "take_back_bell", round: round.number })}>
          Take back the bell
        </FreshButton>
      )}
      {!round.bell && !over && realDice && rolled && (
        <Button onClick={() => setCorrecting(true)}>Wrong target?</Button>
      )}
      {correcting && (
        <RolledFace
          title="What was rolled?"
          onFace={(target) => send({ type: "set_target", round: round.number, target })}
          onClose={() => setCorrecting(false)}
        />
      )}
    </div>
  );
}
