import { createHash } from 'node:crypto';
import type { RequestHandler } from 'express';
import { setContentPolicy } from './security-headers';

const defaultQuery = `# Requests run as whoever is signed in to Parley in this browser.
# To use an API key instead, put { "Authorization": "Bearer parley_…" } under Headers.

query Welcome {
  viewer {
    username
  }
  cvss(vector: "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H") {
    score
    severity
  }
}
`;

/** GraphiQL as one page that needs no other host. It is 9 MB, so it loads on first use. */
async function renderPlayground() {
  const { renderGraphiQL } = await import('@graphql-yoga/render-graphiql');
  const html = renderGraphiQL({
    title: 'Parley API',
    endpoint: '/graphql',
    subscriptionsProtocol: 'WS',
    credentials: 'same-origin',
    // Otherwise a key that was tried here would stay in the browser's storage.
    shouldPersistHeaders: false,
  });
  const script = html.slice(
    html.indexOf('<script>') + '<script>'.length,
    html.lastIndexOf('</script>'),
  );
  return { html, scriptHash: createHash('sha256').update(script).digest('base64') };
}

let playground: ReturnType<typeof renderPlayground> | undefined;

export const playgroundRoute: RequestHandler = async (request, response) => {
  // This GraphiQL ignores its `defaultQuery` option, but opens the query in its address.
  if (request.query.query === undefined) {
    response.redirect(`/playground?query=${encodeURIComponent(defaultQuery)}`);
    return;
  }

  const { html, scriptHash } = await (playground ??= renderPlayground());
  setContentPolicy(response, {
    'script-src': `'sha256-${scriptHash}'`,
    'worker-src': 'blob:',
    'style-src': "'unsafe-inline'",
    'font-src': 'data:',
    'img-src': 'data:',
    'connect-src': "'self'",
  });
  response.type('html').send(html);
};
