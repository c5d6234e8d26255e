import { Trans } from '@lingui/react/macro';
import { htmlAsText, limitEffort } from '@parley/schema/markdown';
import { memo, useMemo } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { Text } from '../text/text';
import { CodeBlock } from './code-block';
import { AllowedImages, EmbeddedImage } from './embedded-image';
import { OutboundLink } from './outbound-link';
import { Prose } from './prose';
import { TaskMark } from './task-mark';

export interface MarkdownProps {
  children: string;
  /** The only images that may load: exact paths on this host, such as a report's attachments. */
  images?: string[];
}

const noImages: string[] = [];

/**
 * Shows text written by a stranger. HTML appears as it was typed, and an image that is not in
 * `images` is only a link, so that reading a report tells no server about it.
 */
export const Markdown = memo(function Markdown({ children, images = noImages }: MarkdownProps) {
  const formatted = useMemo(() => format(children), [children]);
  return (
    <Prose>
      {formatted ? (
        <AllowedImages value={images}>{formatted}</AllowedImages>
      ) : (
        <>
          <Text as="p" size="sm" tone="neutral">
            <Trans>This text is too intricate to format, so it is shown as it was typed.</Trans>
          </Text>
          <samp>{children}</samp>
        </>
      )}
    </Prose>
  );
});

/** Undefined when the parser gives up or overflows its stack, which must not cost the whole page. */
function format(text: string) {
  try {
    return ReactMarkdown({
      children: text,
      remarkPlugins: [remarkGfm, limitEffort],
      remarkRehypeOptions: { handlers: { html: htmlAsText } },
      components,
    });
  } catch {
    return undefined;
  }
}

const components: Components = {
  // The page owns the first two levels of heading.
  h1: 'h3',
  h2: 'h3',
  a: ({ href, children }) => <OutboundLink href={href}>{children}</OutboundLink>,
  img: ({ src, alt }) => <EmbeddedImage key={src} src={src} alt={alt} />,
  input: ({ checked }) => <TaskMark isDone={checked === true} />,
  pre: ({ node }) => {
    const code = node?.children[0];
    if (code?.type !== 'element') return null;
    const text = code.children.map((child) => (child.type === 'text' ? child.value : '')).join('');
    const language = /language-(\S+)/.exec(String(code.properties.className))?.[1];
    return <CodeBlock code={text.replace(/\n$/, '')} language={language?.toLowerCase()} />;
  },
  // It scrolls sideways, which a keyboard can only do once it has the focus.
  table: ({ children }) => <table tabIndex={0}>{children}</table>,
};
