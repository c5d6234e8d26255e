import { IncomingMessage } from 'node:http';

/**
 * Node hands every request with an `Upgrade` header to the WebSocket server. Java's client and
 * `curl --http2` offer `h2c` on ordinary requests, so here only a WebSocket counts as an upgrade.
 */
export class PlainRequest extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade() {
    return this.offersUpgrade && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}
