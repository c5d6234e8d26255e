import type { Meta, StoryObj } from '@storybook/react-vite';
import { Button } from '../button/button';
import { toast } from './toast';

export default { title: 'Feedback/Toast' } satisfies Meta;

export const Success: StoryObj = {
  render: () => <Button onPress={() => toast('success', 'Draft saved.')}>Save as draft</Button>,
};

export const Failure: StoryObj = {
  render: () => (
    <Button onPress={() => toast('danger', 'The server could not be reached.')}>Sign out</Button>
  ),
};
