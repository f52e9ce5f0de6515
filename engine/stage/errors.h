#pragma once

#include "engine/base/error.h"

namespace rowmend {

struct StageError {
    static constexpr ErrorInfo PlainHttp{
        Retry::Never, Sentence::tr("The endpoint %1 is not encrypted. Use https://, or set allow_http = true "
                                   "in the bucket's destination if the network is safe.")};
    static constexpr ErrorInfo NoAwsKeys{
        Retry::Later,
        Sentence::tr("No AWS keys were found. Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or put keys "
                     "into profile %1. For a role or single sign-on, export its keys first.")};
    static constexpr ErrorInfo S3Unreachable{
        Retry::Later, Sentence::tr("%1 could not be reached after several tries (%2). Check the endpoint and "
                                   "the network, and try again.")};
    static constexpr ErrorInfo S3Refused{Retry::Later,
                                         Sentence::tr("The store refused the request for %1 (%2). Check the "
                                                      "name, the region, the keys and their permissions.")};
};

} // namespace rowmend
