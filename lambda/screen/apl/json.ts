export type Json = string | number | boolean | readonly Json[] | { readonly [key: string]: Json | undefined };
