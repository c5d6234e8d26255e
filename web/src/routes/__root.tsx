import { createRootRoute } from '@tanstack/react-router';
import { UnknownRoutePage } from '../errors/unknown-route-page';

export const Route = createRootRoute({ notFoundComponent: UnknownRoutePage });
