import { useNight } from "../../sync/night";

export function Home() {
  return <h1>{useNight().settings.title}</h1>;
}
