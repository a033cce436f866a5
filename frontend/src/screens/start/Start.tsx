export function Start() {
  return <h1>Bunco</h1>;
}
