// zod tries `eval` as its first schema is made, which the page's policy reports. So this is imported first.
import * as z from 'zod';

z.config({ jitless: true });
