import { redirectToClean } from "urlwash/edge";

export const proxy = (request) => redirectToClean(request);
