// The names that the build gave to the bundles, from the root of the course.

declare module 'virtual:bundles' {
  const bundles: { player: string; styles: string; worker: string };
  export default bundles;
}
