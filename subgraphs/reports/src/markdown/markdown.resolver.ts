import { Allow, check, signedIn } from '@parley/kit';
import { markdownRules } from '@parley/schema';
import { Arg, Query, Resolver } from 'type-graphql';
import { renderMarkdown } from './render-markdown';

@Resolver()
export class MarkdownResolver {
  @Query(() => String, {
    nullable: true,
    description:
      'Renders Markdown as HTML that is safe to put in a page. Typed HTML stays text, and an image becomes a link.',
  })
  @Allow(signedIn('ANY_SCOPE'))
  markdownHtml(
    @Arg('text', () => String, { description: "As long as a report's field, at most." })
    text: string,
  ) {
    return renderMarkdown(check(markdownRules, { text }).text);
  }
}
