import { createDatabase } from '../storage/database';
import { readLastOpen } from '../storage/last-open';

/** This tab's connection. */
export const database = createDatabase();

/** `main.tsx` imports this module first, so that the database opens while the others are evaluated. */
export const lastOpenResult = readLastOpen(database);
