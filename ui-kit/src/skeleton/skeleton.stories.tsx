import type { Meta, StoryObj } from '@storybook/react-vite';
import { Skeleton } from './skeleton';

/**
 * Holds the place of content that is loading for the first time: choose the shape that it will
 * have. While an action runs, keep the content and make its button pending instead.
 */
const meta = {
  title: 'Feedback/Skeleton',
  component: Skeleton,
} satisfies Meta<typeof Skeleton>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Lines: Story = { args: { shape: 'lines' } };

export const Table: Story = { args: { shape: 'table' } };

export const Cards: Story = { args: { shape: 'cards' } };

export const Dashboard: Story = { args: { shape: 'dashboard' } };

export const Document: Story = { args: { shape: 'document' } };
