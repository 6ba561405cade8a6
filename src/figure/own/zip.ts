// The one function of fflate that is used, so that the rest of it is not downloaded.

export { zipSync } from 'fflate';
