import type { Meta, StoryObj } from '@storybook/react-vite';
import type { CSSProperties, ReactNode } from 'react';
import { expect } from 'storybook/test';
import { styled } from 'styled-components';
import { Card } from '../card/card';
import { Stack } from '../layout/layout';
import { Code, Heading, Text } from '../text/text';
import stylesheet from './tokens.css?raw';

// From the source, because the build rewrites `light-dark()` for older browsers.
const tokens = [...stylesheet.matchAll(/(--[\w-]+):\s*([^;]+);/g)].map(
  ([, name = '', value = '']) => ({ name, value }),
);

interface GroupProps {
  title: string;
  names: RegExp;
  sample: (variable: string) => ReactNode;
}

function Group({ title, names, sample }: GroupProps) {
  return (
    <Card title={title}>
      <ul>
        {tokens
          .filter(({ name }) => names.test(name))
          .map(({ name, value }) => (
            <Token key={name}>
              <Code>{name}</Code>
              <div>{sample(`var(${name})`)}</div>
              <Value value={value} />
            </Token>
          ))}
      </ul>
    </Card>
  );
}

function Value({ value }: { value: string }) {
  const [, light, dark] = /^light-dark\((.+), (.+)\)$/.exec(value) ?? [];
  return (
    <Text tone="neutral" size="sm">
      {light && dark ? (
        <>
          Light <Code>{light}</Code>, dark <Code>{dark}</Code>
        </>
      ) : (
        <Code>{value}</Code>
      )}
    </Text>
  );
}

function Sheet({ title, lead, children }: { title: string; lead: string; children: ReactNode }) {
  return (
    <Column>
      <Stack gap={6}>
        <Stack gap={1}>
          <Heading level={1}>{title}</Heading>
          <Text as="p" tone="neutral">
            {lead}
          </Text>
        </Stack>
        {children}
      </Stack>
    </Column>
  );
}

const Column = styled.div`
  max-width: 60rem;
  margin: var(--space-4) auto;
`;

const Token = styled.li`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
  align-items: center;
  gap: var(--space-2) var(--space-4);
  padding: var(--space-2) 0;
  border-top: var(--hairline);
`;

const Tile = styled.div`
  width: 8rem;
  height: var(--space-8);
  border: 1px solid var(--color-border-button);
  border-radius: var(--radius-control);
`;

const tile = (property: keyof CSSProperties) => (variable: string) => (
  <Tile style={{ [property]: variable }} />
);

const phrase = (property: keyof CSSProperties) => (variable: string) => (
  <span style={{ [property]: variable }}>Reward of €1,250</span>
);

const bar = (width: string) => (
  <div style={{ width, height: 'var(--space-4)', background: 'var(--color-accent)' }} />
);

/** Read from `tokens.css`. A component uses these variables, and never a value of its own. */
const meta = { title: 'Tokens', tags: ['!autodocs'] } satisfies Meta;
export default meta;

type Story = StoryObj<typeof meta>;

export const Colour: Story = {
  render: () => (
    <Sheet
      title="Colour"
      lead="Colours are named by role. Apart from the accent, a colour always means something, and never stands without a word or an icon."
    >
      <Group
        title="Surfaces"
        names={/^--color-(canvas|surface|backdrop)/}
        sample={tile('background')}
      />
      <Group title="Text and lines" names={/^--color-(text|border)/} sample={tile('background')} />
      <Group title="Accent" names={/^--color-(on-)?accent/} sample={tile('background')} />
      <Group
        title="Meaning"
        names={/^--color-(info|success|caution|warning|danger)/}
        sample={tile('background')}
      />
      <Group title="Charts" names={/^--color-chart/} sample={tile('background')} />
    </Sheet>
  ),
  async play({ canvas }) {
    const colours = tokens.filter(({ name }) => name.startsWith('--color-'));
    await expect(canvas.getAllByText(/^--color-/)).toHaveLength(colours.length);
  },
};

export const Type: Story = {
  render: () => (
    <Sheet
      title="Type"
      lead="Inter is for the interface. JetBrains Mono is for what is read character by character: targets, vectors and code."
    >
      <Group title="Families" names={/^--font-/} sample={phrase('fontFamily')} />
      <Group title="Sizes" names={/^--text-/} sample={phrase('fontSize')} />
      <Group title="Weights" names={/^--weight-/} sample={phrase('fontWeight')} />
    </Sheet>
  ),
};

export const Spacing: Story = {
  render: () => (
    <Sheet
      title="Spacing"
      lead="Steps of 4 px. A component has no outer margin: Stack, Inline and Grid take a step as their gap."
    >
      <Group title="Scale" names={/^--space-/} sample={bar} />
      <Group title="Controls" names={/^--control-/} sample={tile('height')} />
    </Sheet>
  ),
};

export const Shape: Story = {
  name: 'Radii and shadows',
  render: () => (
    <Sheet
      title="Radii and shadows"
      lead="One radius for controls and one for surfaces. One shadow for what rests on the page, and one for what floats above it."
    >
      <Group title="Radii" names={/^--radius-/} sample={tile('borderRadius')} />
      <Group title="Shadows" names={/^--shadow-/} sample={tile('boxShadow')} />
      <Group title="Lines" names={/^--(hairline|focus-ring)/} sample={tile('border')} />
    </Sheet>
  ),
};
