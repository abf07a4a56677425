/** Creates a minimal log entry for `roll`. */
export const makeLogEntry = (roll) => ({
  id: '',
  timestamp: 0,
  characterId: '',
  rollerName: '',
  roll,
  changes: [],
  taskId: null,
  adjustedFrom: null,
});
