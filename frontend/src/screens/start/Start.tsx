import "./Start.css";
import { useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { Die } from "../../components/Die";
import { useTitle } from "../../router";
import { unfinishedNights } from "../../sync/passes";
import { PlayNow } from "../play/PlayNow";
import { JoinByCode } from "./JoinByCode";

const NIGHTS_SHOWN = 4;

export function Start() {
  const [joining, setJoining] = useState(false);
  const nights = unfinishedNights().slice(0, NIGHTS_SHOWN);
  useTitle("");
  return (
    <div class="start">
      <div class="start-hero">
        <div class="start-dice">
          {[1, 2, 3].map((die) => (
            <Die key={die} face={6} label="" />
          ))}
        </div>
        <h1>Bunco!</h1>
        <p>You roll the dice. We keep the score, ring the bell and say who sits where.</p>
      </div>
      <div class="start-choices page stack">
        {nights.map(({ code, title, home }) => (
          <a key={code} class="start-night card" href={`/n/${code}${home ?? ""}`}>
            <b class="display">Back to {title}</b>
            <span class="muted">{code}</span>
          </a>
        ))}
        <a class="button primary big" href="/host">
          Host a night
        </a>
        <Button kind="teal" big onClick={() => setJoining(true)}>
          Join
        </Button>
        <PlayNow />
        <div class="start-links">
          <a class="button quiet" href="/how-to-play">
            How to play
          </a>
          <a class="button quiet" href="/play">
            Choose a game
          </a>
        </div>
      </div>
      {joining && <JoinByCode onClose={() => setJoining(false)} />}
    </div>
  );
}
