import { packagePath } from '@parley/kit';
import express, { Router } from 'express';
import { setContentPolicy } from './security-headers';

/** The built Storybook. It needs inline scripts and frames, so only the demo may serve it. */
export function storybookRoutes(): Router {
  return Router().use(
    (_request, response, next) => {
      setContentPolicy(response, {
        'default-src': "'self' 'unsafe-inline' data: blob:",
        'base-uri': "'self'",
        'frame-ancestors': "'self'",
      });
      response.set('x-frame-options', 'SAMEORIGIN');
      next();
    },
    express.static(packagePath('dist/storybook'), { fallthrough: false }),
  );
}
