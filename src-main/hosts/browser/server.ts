import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type HttpBindings, serve, upgradeWebSocket } from '@hono/node-server';
import { Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { getCookie } from 'hono/cookie';
import { WebSocketServer } from 'ws';
import { bundleResponse } from '#main/hosts/bundle.ts';
import type { Services } from '#main/services/services.ts';

const LOOPBACK = '127.0.0.1';
/** Near the longest string that JavaScript can hold. Imports have their own, lower limits. */
const MAX_REQUEST_BYTES = 500_000_000;
const NO_TOKEN = 'Open Proofhouse from the address that it printed, token included.';

export interface BrowserHost {
  /** Holds the token. */
  url: string;
  close: () => void;
}

export async function startBrowserHost(services: Services, bundleDir: string, port: number): Promise<BrowserHost> {
  const token = newSecret();
  const sockets = new WebSocketServer({ noServer: true });
  const { fetch } = routes(services, bundleDir, token);
  const server = serve({ fetch, websocket: { server: sockets }, hostname: LOOPBACK, port }) as Server;
  await once(server, 'listening');
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/?token=${token}`,
    close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
    },
  };
}

function routes(services: Services, bundleDir: string, token: string): Hono<{ Bindings: HttpBindings }> {
  // Browsers send cookies to every port of a host, so this one opens the page's files and nothing else.
  const assetKey = newSecret();
  const cookieName = `proofhouse-${newSecret().slice(0, 8)}`;

  return new Hono<{ Bindings: HttpBindings }>()
    .use(async (c, next) => {
      const { host, origin } = c.env.incoming.headers;
      const port = c.env.incoming.socket.localPort;
      const isOurs = [LOOPBACK, 'localhost'].some((name) => host === `${name}:${port}`);
      if (!isOurs || (origin !== undefined && origin !== `http://${host}`))
        return c.text('Proofhouse answers only its own page.', 403);
      return next();
    })
    .on('GET', ['/', '/socket'], async (c, next) =>
      matches(c.req.query('token'), token) ? next() : c.text(NO_TOKEN, 401),
    )
    .get(
      '/socket',
      upgradeWebSocket(() => ({
        async onMessage({ data }, socket) {
          const message = String(data);
          const start = message.indexOf(' ') + 1;
          socket.send(message.slice(0, start) + (await services.answer(message.slice(start))));
        },
      })),
    )
    .get('/', async (c) => {
      const page = await bundleResponse(bundleDir, c.req.url);
      page.headers.set('Set-Cookie', `${cookieName}=${assetKey}; Path=/assets; HttpOnly; SameSite=Strict`);
      return page;
    })
    .get('/assets/*', (c) =>
      matches(getCookie(c, cookieName), assetKey) ? bundleResponse(bundleDir, c.req.url) : c.text(NO_TOKEN, 401),
    )
    .use(async (c, next) =>
      matches(c.req.header('Authorization'), `Bearer ${token}`) ? next() : c.text(NO_TOKEN, 401),
    )
    .post('/api', limitBody, async (c) =>
      c.body(await services.answer(await c.req.text()), 200, {
        'Content-Type': 'application/json',
        'Cache-Control': 'no-store',
      }),
    );
}

const countBody = bodyLimit({ maxSize: MAX_REQUEST_BYTES });
/** Counting turns a request into a web stream, which is slow. Node already holds one to the length that it states. */
const limitBody: MiddlewareHandler = (c, next) =>
  Number(c.req.header('Content-Length')) <= MAX_REQUEST_BYTES ? next() : countBody(c, next);

function newSecret(): string {
  return randomBytes(24).toString('hex');
}

function matches(given: string | undefined, secret: string): boolean {
  const [a, b] = [Buffer.from(given ?? ''), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}
