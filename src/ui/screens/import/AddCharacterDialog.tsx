import { Dialog } from '../../controls/Dialog';
import { ImportForm } from './ImportForm';

export const AddCharacterDialog = () => (
  <Dialog title="Add a character">
    <ImportForm />
  </Dialog>
);
