import "./guest.css";
import { lazy } from "../../lazy";
import { useScrollToTop } from "../../router";
import { useMe, useNight } from "../../sync/night";
import { Scorepad } from "../scorepad/Scorepad";
import { Join } from "./Join";
import { Lobby } from "./Lobby";
import { MyCard } from "./MyCard";

const Play = lazy(async () => (await import("../play/Play")).Play);

/** What this device is for just now. */
export function Home() {
  const night = useNight();
  const me = useMe();
  useScrollToTop(`${night.round?.number} ${me.keeps_score} ${me.players.map(({ moving }) => moving)}`);
  if (me.keeps_score && me.table && night.settings.dice === "real") return <Scorepad number={me.table} />;
  if (!me.players.length) return <Join />;
  if (night.phase === "lobby") return <Lobby />;
  if (
    night.settings.dice === "screen" &&
    me.players.some(({ seat, results, left }) => !left && (seat || results.length))
  )
    return <Play />;
  return <MyCard />;
}
