// The names that the build gave to the bundles, from the root of the course.

declare module 'virtual:bundles' {
  const bundles: { player: string; worker: string; sandbox: string };
  export default bundles;
}
