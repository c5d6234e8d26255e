import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Button } from '../button/button';
import { TextField } from '../text-field/text-field';
import { Form } from './form';

const meta = {
  title: 'Fields/Form',
  component: Form,
  args: {
    label: 'Sign in',
    onSubmit: (event) => event.preventDefault(),
    actions: (
      <Button type="submit" variant="primary">
        Sign in
      </Button>
    ),
    children: <TextField label="Username" value="owner" onChange={fn()} />,
  },
} satisfies Meta<typeof Form>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Refused: Story = { args: { error: 'The username or the password is wrong.' } };
