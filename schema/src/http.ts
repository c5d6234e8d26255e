/** On every response of Parley's own. Its value changes with each build of the web app. */
export const versionHeader = 'parley-version';
