import type { Feature } from '@parley/kit';
import { MarkdownResolver } from './markdown.resolver';

export const markdownFeature: Feature = { resolvers: [MarkdownResolver] };
