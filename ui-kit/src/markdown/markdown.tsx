import { memo, type ReactNode } from 'react';
import ReactMarkdown, { type Components, type Options } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { Icon } from '../icon/icon';
import { PlainTextFallback } from './plain-text-fallback';
import { Prose } from './prose';

/**
 * Shows text written by a stranger. HTML appears as it was typed, since in a report it is usually
 * the payload, and an image is only a link, so that reading a report tells no server about it.
 */
export const Markdown = memo(function Markdown({ children }: { children: string }) {
  return (
    <Prose>
      <PlainTextFallback text={children}>
        <ReactMarkdown
          remarkPlugins={[remarkGfm]}
          remarkRehypeOptions={htmlAsText}
          components={components}
        >
          {children}
        </ReactMarkdown>
      </PlainTextFallback>
    </Prose>
  );
});

const htmlAsText: Options['remarkRehypeOptions'] = {
  handlers: {
    html: (_state, node: { value: string }) => ({
      type: 'element',
      tagName: 'samp',
      properties: {},
      children: [{ type: 'text', value: node.value }],
    }),
  },
};

const components: Components = {
  // The page owns the first two levels of heading.
  h1: 'h3',
  h2: 'h3',
  a: ({ href, children }) => <OutboundLink href={href}>{children}</OutboundLink>,
  img: ({ src, alt }) => (
    <OutboundLink href={src}>
      <Icon name="imageOff" size={12} /> {alt || src}
    </OutboundLink>
  ),
  // These scroll sideways, which a keyboard can only do once they have the focus.
  pre: ({ children }) => <pre tabIndex={0}>{children}</pre>,
  table: ({ children }) => <table tabIndex={0}>{children}</table>,
};

/** An address with an unsafe scheme, such as `javascript:`, arrives here empty. */
function OutboundLink({ href, children }: { href: string | undefined; children: ReactNode }) {
  if (!href) return children;
  return (
    <a href={href} title={href} target="_blank" rel="noopener noreferrer nofollow">
      {children}
    </a>
  );
}
