import { fileRoutes } from '../../gateway/src/http/files';

const routesOf = ({ stack = [] }) =>
  stack.flatMap(({ route, handle }) =>
    route
      ? Object.keys(route.methods).map((method) => `${method.toUpperCase()} /files${route.path}`)
      : routesOf(handle),
  );

/** Each route that takes or gives a file, such as `GET /files/avatars/:id`. */
export const listFileRoutes = () => [
  ...routesOf(fileRoutes({ route: (handler) => handler })),
  'GET /.well-known/parley-receipt-keys.json',
  'GET /vpn/crl.pem',
  'POST /vpn/connections',
  'GET /mangopay/hook',
];
