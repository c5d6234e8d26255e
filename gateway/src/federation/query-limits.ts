import { enforceLimit, type Config } from '@parley/kit';
import { currencies, defaultLimits, limits } from '@parley/schema';
import {
  getNamedType,
  getNullableType,
  isIntrospectionType,
  isListType,
  isObjectType,
  Kind,
  valueFromASTUntyped,
  type DocumentNode,
  type FieldNode,
  type GraphQLNamedType,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type SelectionNode,
  type SelectionSetNode,
} from 'graphql';
import { defaultValues } from './default-values';

interface Request {
  schema: GraphQLSchema;
  document: DocumentNode;
  operation: OperationDefinitionNode;
  variables?: Record<string, unknown> | null;
}

interface Size {
  depth: number;
  cost: number;
  hasList: boolean;
}

/** Of a mutation or a costly query. */
const highCost = 1_000;

/** Each can do the work of many mutations, so by default a request has room for two at most. */
const bulkFields = ['markdownHtml', 'reportBulkUpdate'];
const bulkCost = defaultLimits.queryCost / 2;

/** Their work grows with their arguments, which aliases could repeat through one variable. */
const costlyQueries = ['reportChoices', 'reportCounts', 'reports', 'scopeCheck'];

/** Of a field that counts over every report or payment in its reach. */
const aggregateCost = 250;

const aggregates: Record<string, string[]> = {
  Query: ['leaderboard', 'publicHallOfFame'],
  Program: ['budget', 'hallOfFame', 'processingTimes', 'responseTimes'],
  Report: ['similarReports'],
  Figures: ['lastActivityAt', 'overTime', 'topVulnerabilities', 'total'],
  ResearcherFigures: [
    'averageRewards',
    'earnings',
    'kudosByMonth',
    'programCount',
    'reports',
    'topVulnerabilities',
  ],
  Voc: ['byWorkspace', 'wallets'],
};

/** A request counts each period's ranks once, but aliases could choose other days without end. */
const isRankingForDays = (node: FieldNode) =>
  node.name.value === 'ranking' && node.arguments?.some(({ name }) => name.value !== 'period');

/** These lists can be long and have no page size, so they count as a usual page. */
const longLists = ['byWorkspace', 'overTime'];

/** Of any other list with no page size, unless it holds a list: that one could lead back to it. */
const shortListFactor = 5;

/** Introspection's lists have no page size, so they count as this long. */
const introspectionFactor = 50;

/**
 * Refuses a valid operation that is too deep or could return too much. A list multiplies its
 * selection by its page size, which is mostly a variable, so no validation rule could do this.
 */
export function enforceQueryLimits(
  config: Pick<Config, 'limits'>,
  { schema, document, operation, variables }: Request,
) {
  const values = { ...defaultValues(operation), ...variables };
  const fragments = document.definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  // Each selection set is measured once, or fragments that spread each other twice would take for ever.
  const sizes = new Map<SelectionSetNode, Size>();

  function measure(set: SelectionSetNode | undefined, type?: GraphQLNamedType | null): Size {
    if (!set) return { depth: 0, cost: 0, hasList: false };
    const size = sizes.get(set) ?? total(set.selections.map((node) => measureOne(node, type)));
    sizes.set(set, size);
    return size;
  }

  function measureOne(node: SelectionNode, type?: GraphQLNamedType | null): Size {
    if (node.kind === Kind.FIELD) return measureField(node, type);
    const fragment =
      node.kind === Kind.INLINE_FRAGMENT
        ? node
        : fragments.find(({ name }) => name.value === node.name.value);
    const condition = fragment?.typeCondition?.name.value;
    return measure(fragment?.selectionSet, condition ? schema.getType(condition) : type);
  }

  function measureField(node: FieldNode, parent?: GraphQLNamedType | null): Size {
    const name = node.name.value;
    const field =
      isObjectType(parent) && !isIntrospectionType(parent) ? parent.getFields()[name] : undefined;
    const type = getNamedType(field?.type);
    const { depth, cost, hasList } = measure(node.selectionSet, type);
    // Tools go deeper than the limit in introspection, which GraphQL's own validation bounds.
    if (name === '__schema' || name === '__type')
      return { depth: 1, cost: cost * introspectionFactor, hasList: true };

    const isPaged = field?.args.some((argument) => argument.name === 'first') ?? false;
    // A connection has already been multiplied by its page size.
    const isList = isListType(getNullableType(field?.type)) && name !== 'nodes' && cost > 0;
    const isLong = isPaged || longLists.includes(name) || (isList && hasList);
    const length = isLong ? pageSize(node, values) : isList ? shortListFactor : 1;
    const repeats = isList && type?.name === 'Wallet' ? currencies.length : length;
    return {
      depth: depth + 1,
      cost: ownCost(node, parent) + cost * repeats,
      hasList: hasList || isPaged || isList,
    };
  }

  function ownCost(node: FieldNode, parent?: GraphQLNamedType | null) {
    const name = node.name.value;
    if (isRankingForDays(node)) return aggregateCost;
    if (bulkFields.includes(name)) return bulkCost;
    if (parent === schema.getMutationType()) return highCost;
    if (parent === schema.getQueryType() && costlyQueries.includes(name)) return highCost;
    return parent && aggregates[parent.name]?.includes(name) ? aggregateCost : 1;
  }

  const { depth, cost } = measure(operation.selectionSet, schema.getRootType(operation.operation));
  enforceLimit(config, 'queryDepth', depth);
  enforceLimit(config, 'queryCost', cost);
}

const total = (sizes: Size[]): Size => ({
  depth: Math.max(0, ...sizes.map(({ depth }) => depth)),
  cost: sizes.reduce((sum, { cost }) => sum + cost, 0),
  hasList: sizes.some(({ hasList }) => hasList),
});

/** A size out of range counts as the nearest one in range: paging gives it a better error. */
function pageSize({ arguments: args }: FieldNode, variables: Record<string, unknown>) {
  const first = args?.find(({ name }) => name.value === 'first');
  const size = first && valueFromASTUntyped(first.value, variables);
  if (typeof size !== 'number') return limits.defaultPageSize;
  return Math.min(Math.max(size, 1), limits.pageSize);
}
