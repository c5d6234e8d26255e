import { styled } from 'styled-components';

/** What a user wrote, with their line breaks. Nothing in it is markup or a link. */
export function PlainText({ children }: { children: string }) {
  return <Paragraphs dir="auto">{children}</Paragraphs>;
}

const Paragraphs = styled.p`
  max-width: var(--prose-width);
  overflow-wrap: anywhere;
  white-space: pre-line;
`;
